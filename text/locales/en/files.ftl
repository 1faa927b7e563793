## The file dialog

files-up = Up one folder
files-open = Open
files-save = Save
files-choose-folder = Choose this folder
files-search-hint = Search, or type a path
files-name-hint = A name, or a path
files-empty = This folder is empty.
files-no-match = No name here has that in it.
files-typed-path = Press Enter to go to that path.
files-too-many = This folder holds more than can be listed. Type a whole name.
files-unlisted = This folder cannot be read: { $cause }
files-missing = { $name } does not exist.
files-no-folder = The folder for { $name } does not exist.
files-not-a-folder = { $name } is not a folder.
files-not-a-file = { $name } is not an ordinary file.
files-replace-question = Replace that file?
files-replace-consequence = { $name } exists already. What is in it now will be lost.
files-replace = Replace
