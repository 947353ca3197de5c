# Apart from the options, since the worker needs it too.
gcnscope_add_library(language SOURCES Translations.cpp PRIVATE_LINKS gcnscope::translations)

gcnscope_add_library(options
    SOURCES CommonOptions.cpp Syntax.cpp SyntaxCompletion.cpp SyntaxManual.cpp
    LINKS gcnscope::analysis gcnscope::language CLI11::CLI11
    PRIVATE_LINKS gcnscope::toolchain
)
