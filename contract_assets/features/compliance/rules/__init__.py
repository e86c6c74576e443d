"""Works out who is owed what, what sets off an undated duty, and each investor's fee and carry."""
