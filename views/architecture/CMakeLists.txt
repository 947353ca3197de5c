gcnscope_add_library(architecture_view MOC
    SOURCES
        BitFieldView.cpp
        DetailPane.cpp
        TopicModel.cpp
        TopicPane.cpp
        TopicPanes.cpp
        TopicView.cpp
        UnitDiagram.cpp
    LINKS gcnscope::listing_view gcnscope::plot_view gcnscope::reference
)
