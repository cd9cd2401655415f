"""A class that is served from the teacher's computer. docs/class.md is its manual.

The `server` takes requests to the `room`, which keeps everything in the `store` and within the
`limits`. The `marker` turns each journal into `progress`, from which the `overview` for the teacher
and the `projector` are drawn by the scripts in `pages`. `copies` writes the files that the
gradebook and the league read, and `results` runs the gradebook. No pupil's code is ever run.
"""
