#pragma once

#include "ui/kit/page/paned_figure.h"

namespace triptych::ui {

/// Every way to colour a layer as Lemma 3(b) allows, by its number of yellow edges.
PanePtr layerCensus();

}  // namespace triptych::ui
