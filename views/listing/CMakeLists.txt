gcnscope_add_library(listing_view MOC
    SOURCES
        LineHighlighter.cpp
        ListingLayout.cpp
        ListingPainter.cpp
        ListingView.cpp
        ListingViewInput.cpp
        ShapedLine.cpp
    LINKS gcnscope::code_view gcnscope::gutter_view
)
