gcnscope_add_library(options
    SOURCES CommonOptions.cpp Syntax.cpp SyntaxCompletion.cpp SyntaxManual.cpp Translations.cpp
    PRIVATE_LINKS gcnscope::translations
    LINKS gcnscope::analysis CLI11::CLI11
)
