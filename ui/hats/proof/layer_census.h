#pragma once

#include "ui/kit/page/figure.h"

namespace triptych::ui {

/// Every way to colour a layer as Lemma 3(b) allows, by its number of yellow edges.
FigurePtr layerCensus();

}  // namespace triptych::ui
