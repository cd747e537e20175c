#pragma once

#include <QString>

#include <any>
#include <functional>
#include <string>

namespace triptych::ui {

/// A number in a page's state that a web page can let its reader choose.
struct Dial {
  struct Scale {
    double least;
    double most;
    bool isWhole = true;
  };

  template <class State, class Read, class Set>
  static Dial of(std::string id, QString name, Scale scale, Read read, Set set) {
    return {std::move(id), std::move(name), scale,
            [read](const std::any& state) { return read(std::any_cast<const State&>(state)); },
            [set](std::any& state, double value) { set(std::any_cast<State&>(state), value); }};
  }

  /// Saved lectures hold it.
  std::string id;
  QString name;
  Scale scale;
  /// These take the page's own type of state. `set` may throw an InputError.
  std::function<double(const std::any&)> valueIn;
  std::function<void(std::any&, double)> set;
};

}  // namespace triptych::ui
