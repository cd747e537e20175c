#pragma once

#include <nlohmann/json.hpp>

#include "core/pages/model/page_model.h"

namespace triptych {

/// Fills in a model's functions from its analysis. That has a member `state`, whose type has
/// `read(Field)` and `toJson()`. It is built from a state and, if it wants it, a pointer to its
/// previous self.
template <class PageAnalysis, class State = decltype(PageAnalysis::state)>
PageModel wireModel(PageModel model, const std::type_identity_t<State>& initial = State()) {
  model.initialState = std::make_shared<Json>(initial.toJson());
  model.read = [](const Field& state) { return std::any(State::read(state)); };
  model.write = [](const std::any& state) { return std::any_cast<const State&>(state).toJson(); };
  model.analyse = [](std::any any, [[maybe_unused]] const Analysis* previous) -> AnalysisPtr {
    auto state = std::any_cast<State>(std::move(any));
    if constexpr (std::is_constructible_v<PageAnalysis, State, const PageAnalysis*>) {
      return std::make_shared<PageAnalysis>(std::move(state),
                                            static_cast<const PageAnalysis*>(previous));
    } else {
      return std::make_shared<PageAnalysis>(std::move(state));
    }
  };
  model.copy = [](const Analysis& analysis) -> std::unique_ptr<Analysis> {
    return std::make_unique<PageAnalysis>(static_cast<const PageAnalysis&>(analysis));
  };
  return model;
}

}  // namespace triptych
