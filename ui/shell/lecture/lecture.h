#pragma once

#include <QString>

#include <memory>
#include <vector>

#include "ui/kit/page/page_session.h"
#include "ui/shell/work/shared_json.h"

namespace triptych::ui {

/// A page of a lecture, with a state of its own. Its words are plain text.
struct Scene {
  const Page* page = nullptr;
  SharedJson state;
  View view;
  QString title = {};
  QString notes = {};
  /// More notes, which are kept back until the answer is on show.
  QString answer = {};
  /// Whether a clicker goes on through the page's steps.
  bool playsSteps = true;
  /// Members of the file that this version does not read, kept to be written back. A state or
  /// a view that drew a warning is here too, as it was written, until it is changed.
  SharedJson unread = {};

  void setState(const SharedJson& changed);
  void setView(const View& changed);

  bool operator==(const Scene&) const = default;
};

/// The page as it is on show, under its own title.
Scene sceneOf(const PageSession& session);

inline constexpr std::size_t kMostScenes = 10'000;

/// Copies share their scenes, so a snapshot for undo is cheap.
struct Lecture {
  QString title;
  std::vector<std::shared_ptr<const Scene>> scenes;
  SharedJson unread = {};

  int size() const { return static_cast<int>(scenes.size()); }
  const Scene& operator[](int index) const { return *scenes[index]; }
  bool operator==(const Lecture& other) const {
    return title == other.title && unread == other.unread &&
           std::ranges::equal(scenes, other.scenes,
                              [](const auto& a, const auto& b) { return a == b || *a == *b; });
  }
};

}  // namespace triptych::ui
