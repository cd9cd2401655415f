"""Starting the kit, and finding out why it will not start."""
