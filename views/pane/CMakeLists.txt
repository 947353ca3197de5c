gcnscope_add_library(pane_view MOC
    SOURCES
        Banner.cpp
        Cover.cpp
        ElidedLabel.cpp
        FlatButton.cpp
        Pane.cpp
        PaneHeader.cpp
        SearchPopup.cpp
        StageMenu.cpp
        StopAction.h
        TableView.cpp
        Wording.cpp
    LINKS gcnscope::theme_view gcnscope::workspace
)
