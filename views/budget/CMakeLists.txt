gcnscope_add_library(budget_view MOC
    SOURCES BudgetPane.cpp LimitMeter.cpp
    LINKS gcnscope::outline_view gcnscope::plot_view gcnscope::registers
)
