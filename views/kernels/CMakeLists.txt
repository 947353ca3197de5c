gcnscope_add_library(kernels_view MOC
    SOURCES
        KernelsModel.cpp
        KernelsPane.cpp
    LINKS gcnscope::comparison gcnscope::pane_view
)
