#pragma once

#include <QString>

#include <memory>
#include <vector>

#include "ui/kit/page/page_session.h"
#include "ui/kit/text/images.h"
#include "ui/shell/lecture/other_media.h"
#include "ui/shell/scene/ink.h"
#include "ui/shell/scene/text_page.h"
#include "ui/shell/task/response.h"
#include "ui/shell/work/shared_json.h"

namespace triptych::ui {

enum class Arrangement {
  /// The text is beside the figure, or has the slide to itself.
  Beside,
  Above,
  Title,
  /// Blank, for the pen. It goes again if nothing is written on it.
  Board,
};

/// What a scene shows with its figure.
struct Showing {
  bool caption = true;
  bool legend = true;
  bool verdict = true;
  bool stepBar = false;

  bool operator==(const Showing&) const = default;
};

inline constexpr std::size_t kMostStops = 1000;

/// A slide of a lecture, with a state of its own.
struct Scene {
  /// `textPage()` if it has no figure.
  const Page* page = nullptr;
  SharedJson state;
  View view;
  /// These three are Markdown, for everyone. `reveal` waits for the answer.
  QString title = {};
  QString text = {};
  QString reveal = {};
  /// These two are plain text, for the lecturer alone.
  QString notes = {};
  QString answer = {};
  /// A name for scripts, which stays when scenes are moved.
  QString id = {};
  Arrangement arrangement = Arrangement::Beside;
  Showing shows = {};
  /// The ids of the page's groups of controls that it offers.
  QStringList controls = {};
  /// Whether a clicker goes on through the page's steps.
  bool playsSteps = true;
  /// Where the clicker pauses, in order. If empty, the page chooses.
  std::vector<int> stops = {};
  Images images = {};
  Ink ink = {};
  /// A scene with one also has an id that no other task of the lecture has.
  std::optional<Task> task = {};
  /// Members of the file that this version does not read, kept to be written back. A state or
  /// a view that drew a warning is here too, as it was written, until it is changed.
  SharedJson unread = {};
  /// It counts only while the page has its control, and the scene has no task.
  std::optional<ControlRange> range = {};
  OnPaper paper = {};

  bool hasFigure() const { return page != &textPage(); }
  /// Whether there is more to see than a figure and its title.
  bool isMoreThanAFigure() const {
    return !hasFigure() || !text.isEmpty() || !reveal.isEmpty() || !ink.isEmpty() || task ||
           arrangement == Arrangement::Title;
  }
  /// For lists, file names and the like.
  QString plainTitle() const;

  /// One that was deleted from the text must not travel on unseen in the file.
  Images imagesInUse() const;

  void setState(const SharedJson& changed);
  void setView(const View& changed);

  bool operator==(const Scene&) const = default;
};

inline bool keepsSomethingBack(const Scene& scene) {
  return scene.view.answersHidden || scene.task || !scene.reveal.isEmpty() ||
         std::ranges::any_of(scene.ink, &InkMark::waitsForAnswer);
}

/// The page as it is on show, under its own title.
Scene sceneOf(const PageSession& session);
/// With no figure.
Scene textScene(Arrangement arrangement = Arrangement::Beside);

inline constexpr std::size_t kMostScenes = 10'000;

/// Copies share their scenes, so a snapshot for undo is cheap.
struct Lecture {
  /// Plain text.
  QString title;
  std::vector<std::shared_ptr<const Scene>> scenes;
  SharedJson unread = {};
  /// TeX definitions that every formula can use.
  QString macros = {};
  /// Whether it is a student's copy. Only then are the next two a part of its file.
  bool isHomework = false;
  QString student = {};
  Responses responses = {};

  int size() const { return static_cast<int>(scenes.size()); }
  const Scene& operator[](int index) const { return *scenes[index]; }
  /// Whether it has notes and no text at all, as every lecture of format 1 does.
  bool hasOnlyNotes() const;
  /// The places of the scenes that have tasks.
  std::vector<int> tasks() const;

  bool operator==(const Lecture& other) const {
    return title == other.title && macros == other.macros && unread == other.unread &&
           isHomework == other.isHomework &&
           (!isHomework || (student == other.student && responses == other.responses)) &&
           std::ranges::equal(scenes, other.scenes,
                              [](const auto& a, const auto& b) { return a == b || *a == *b; });
  }
};

/// The names that both lists of definitions have, with other meanings.
QStringList macrosDefinedDifferently(const QString& ours, const QString& theirs);

}  // namespace triptych::ui
