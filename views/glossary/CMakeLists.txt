gcnscope_add_library(glossary_view MOC
    SOURCES GlossaryDialog.cpp
    LINKS gcnscope::learn gcnscope::theme_view
)
