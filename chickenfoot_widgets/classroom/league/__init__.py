"""A league of pupils' strategies, each played in a process of its own on the same deals.

`entries` finds the files. `watching` starts a `player` for each and holds it to the `limits`.
`judging` replays the choices that it reports, `standings` ranks them, and `writing` saves it all.
"""
