# What is dropped on the arcade, and where it is kept.
