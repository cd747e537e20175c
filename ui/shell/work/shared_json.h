#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/common/json.h"

namespace triptych::ui {

/// A JSON value that never changes, kept as pieces of its text. Equal pieces are stored once in the
/// whole program, so a copy costs almost nothing and a small edit of a large value costs little.
/// Any thread may read one.
class SharedJson {
 public:
  /// An empty object.
  SharedJson();
  SharedJson(const Json& value);

  Json json() const;
  /// On one line.
  std::string text() const;
  std::size_t hash() const { return hash_; }
  /// How much memory this holds that the other does not share.
  std::size_t bytesBeyond(const SharedJson& other) const;

  friend bool operator==(const SharedJson&, const SharedJson&) = default;

 private:
  std::size_t hash_ = 0;
  std::vector<std::shared_ptr<const std::string>> pieces_;
};

}  // namespace triptych::ui
