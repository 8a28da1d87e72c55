# Backing up and restoring.
