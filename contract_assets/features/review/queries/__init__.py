"""Looking up what a reviewer needs in order to confirm a side letter."""
