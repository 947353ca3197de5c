gcnscope_add_library(palette_view MOC
    SOURCES
        CommandPalette.cpp
        Commands.cpp
        FuzzyMatch.cpp
        ShortcutsDialog.cpp
    LINKS gcnscope::pane_view
)
