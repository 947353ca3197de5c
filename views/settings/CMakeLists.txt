gcnscope_add_library(settings_view MOC
    SOURCES
        FormDialog.cpp
        GpuButton.cpp
        GpuPopup.cpp
        SettingsBar.cpp
        SettingsDialog.cpp
    LINKS gcnscope::pane_view
)
