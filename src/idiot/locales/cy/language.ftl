# As the language picker shows it.
language-name = Cymraeg
