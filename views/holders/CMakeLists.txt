gcnscope_add_library(holders_view MOC
    SOURCES
        HoldersPane.cpp
        RangesPane.cpp
        RangeStrip.cpp
        RegisterTracker.cpp
        SpillsPane.cpp
    LINKS gcnscope::listing_view gcnscope::outline_view gcnscope::plot_view gcnscope::registers
)
