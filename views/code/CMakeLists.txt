gcnscope_add_library(code_view MOC
    SOURCES
        CodePane.cpp
        CodeView.cpp
        FindBar.cpp
        InputBar.cpp
        MarkedScrollBar.cpp
        StepActions.cpp
    LINKS gcnscope::pane_view
)
