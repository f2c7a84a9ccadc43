"""Works out a turn of Zhajinhua."""
