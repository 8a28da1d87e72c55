# Backing up and restoring: the file, the commands and the screens.
