gcnscope_add_library(report MOC
    SOURCES
        Csv.cpp
        ExportJob.cpp
        Html.cpp
        KernelSections.cpp
        Page.cpp
        PageData.cpp
        Plots.cpp
        ReportJob.cpp
    LINKS gcnscope::comparison gcnscope::registers gcnscope::report_page gcnscope::syntax
)
