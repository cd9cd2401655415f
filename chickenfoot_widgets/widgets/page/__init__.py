"""The lesson page: a JupyterLab extension, in `extension/`, and the kernel's side of it."""
