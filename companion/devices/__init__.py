"""The rig of lights, buttons and readers, its tags, and the computer itself."""
