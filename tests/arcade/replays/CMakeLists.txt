# The list of replays.
