## The file dialog

files-up = 上一级
files-open = 打开
files-save = 保存
files-choose-folder = 选择此文件夹
files-search-hint = 搜索，或输入路径
files-name-hint = 文件名或路径
files-empty = 此文件夹是空的。
files-no-match = 这里没有匹配的名称。
files-typed-path = 按 Enter 前往该路径。
files-too-many = 文件太多，无法全部列出。请输入完整名称。
files-unlisted = 无法读取此文件夹：{ $cause }
files-missing = { $name } 不存在。
files-no-folder = { $name } 所在的文件夹不存在。
files-not-a-folder = { $name } 不是文件夹。
files-not-a-file = { $name } 不是普通文件。
files-replace-question = 要替换该文件吗？
files-replace-consequence = { $name } 已存在，其中现有的内容将会丢失。
files-replace = 替换
