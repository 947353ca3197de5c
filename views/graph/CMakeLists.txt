gcnscope_add_library(graph_view MOC
    SOURCES
        DagPane.cpp
        DotLayout.cpp
        FlowPane.cpp
        GraphBuilder.cpp
        GraphItems.cpp
        GraphPane.cpp
        GraphView.cpp
        GraphViewInput.cpp
        WholeGraph.cpp
    LINKS gcnscope::listing_view gcnscope::plot_view
)
