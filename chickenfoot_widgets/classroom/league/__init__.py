"""A league of pupils' strategies, each played in a process of its own on the same deals.

`entries` finds the files. The `watchdog` starts a `player` for each and holds it to the limits.
`standings` replays and ranks their choices, and `results` saves it all. The `runner` does each in
turn. Pupils make their files with `bundle`, which must import only `fixtures` and `names` here.
"""
