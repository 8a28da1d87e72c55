# Bindings and characters, and whom they follow.
