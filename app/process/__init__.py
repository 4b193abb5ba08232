"""Starting and stopping this process."""
