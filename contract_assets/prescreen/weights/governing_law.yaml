# How much each feature says that a jurisdiction's law governs the contract.
stated: -0.5
governs: 3.5
fills gaps: 3
applies: 1
of this contract: 1.5
conflict of laws: 0.5
under its heading: 2

# Grounds for inferring a law that the parties did not choose.
its legislation is cited: 1.8
its court: 0.9
the parties are registered there: 2
