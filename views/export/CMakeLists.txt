gcnscope_add_library(export_view
    SOURCES
        Exportable.cpp
        Pictures.cpp
        Tables.cpp
    LINKS gcnscope::pane_view gcnscope::plot_view gcnscope::report
    PRIVATE_LINKS Qt6::Svg
)
