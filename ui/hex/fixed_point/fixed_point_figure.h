#pragma once

#include "ui/hex/fixed_point/converse_figure.h"
#include "ui/hex/fixed_point/map_figure.h"
#include "ui/hex/fixed_point/map_state.h"
#include "ui/hex/fixed_point/refinement_figure.h"
#include "ui/kit/page/paned_figure.h"

namespace triptych::ui {

enum class MapPane { Map, Refinement, Converse };
inline constexpr Option<MapPane, 3> kMapPane{"pane", {"map", "refinement", "converse"}};

/// The three panes of the page, and the computing of the first two.
class FixedPointFigure : public PanedFigure {
 public:
  FixedPointFigure(MapState state, const FixedPointFigure* previous);

  const MapState& state() const { return state_; }

  bool isComplete() const override { return map_.analysis && refinement_.finished; }
  void compute(const std::stop_token& stop, const Publish& publish) const override;

 protected:
  const Figure& pane(const View& view) const override {
    return *std::array<const Figure*, 3>{&map_, &refinement_,
                                         &converse_}[static_cast<int>(kMapPane.of(view))];
  }

 private:
  MapState state_;
  MapFigure map_;
  RefinementFigure refinement_;
  ConverseFigure converse_;
};

}  // namespace triptych::ui
