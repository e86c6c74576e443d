# Hand weights for the forum. A contract that names two kinds most likely means the more specific.
arbitral_tribunal: 7
commercial_court: 5
court: 2.5
