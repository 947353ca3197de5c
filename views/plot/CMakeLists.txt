gcnscope_add_library(plot_view MOC
    SOURCES
        Axis.cpp
        Chart.cpp
        Legend.cpp
        WaveSlots.cpp
    LINKS gcnscope::theme_view
)
