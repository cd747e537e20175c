#pragma once

#include <QString>

#include <string>
#include <vector>

#include "ui/kit/page/figure.h"

class QWidget;

namespace triptych::ui {

class PageControls;
class PageSession;

struct OpenedFile {
  /// Some or all of the parts of the page's state.
  Json state;
  QString notice = {};
  int step = 0;
  /// Which of the file's items it is. Nothing if saving over the file would lose some of its text.
  std::optional<int> place = {};
};

struct SavedFile {
  QByteArray bytes;
  /// Which of the file's items was saved.
  int place = 0;
  QString notice = {};
};

/// How a page takes in a file or pasted text, and writes its own.
struct PageFiles {
  /// Such as "strategy".
  QString noun;
  /// Such as "Strategy (*.txt)".
  QString filter;
  /// For the files that `write` makes.
  QString savedFilter;
  /// The part of the state that a file fills. Pages that have this part share one file.
  std::string part;
  /// JSON pointers to the values that a file holds.
  std::vector<std::string> contents;
  /// By the name, which may be empty, and the start of the text.
  bool (*claims)(const QString& name, const QString& start) = nullptr;
  /// Throws an InputError. It may ask a question over `parent`, unless that is null, and returns
  /// nothing if that is not answered.
  std::optional<OpenedFile> (*read)(const QByteArray& bytes, const Json& state,
                                    QWidget* parent) = nullptr;
  /// What a file should hold once the state is saved in it. `present` is what it holds now, and
  /// `place` is the item to replace, if one is known. Throws an InputError.
  SavedFile (*write)(const Json& state, const QByteArray& present,
                     std::optional<int> place) = nullptr;
};

/// What a figure is about. Two that share a subject can show each other's answers.
using Subjects = std::vector<std::string>;

/// All that the shell knows of a page.
struct Page {
  /// Such as "hats/diagram". Saved lectures hold it.
  std::string id;
  QString title;
  /// One sentence that says what to try.
  QString hint;
  /// Rich text: the background, the history and the references.
  QString why;

  /// An object of named parts. Pages of one exhibit share the parts that have the same name.
  Json initialState = {};
  View initialView = {};
  ViewVocabulary vocabulary = {};
  /// JSON pointers to the values of the state that are made by hand, such as painted cells. A
  /// choice that a click or two would bring back is not among them.
  std::vector<std::string> handMade = {};
  /// Null if the page's id is its only subject.
  Subjects (*subjectsOf)(const Json& state, const View& view) = nullptr;

  /// A state from a file, in the page's own spelling. Throws an InputError if it is not valid.
  Json (*readState)(const Field& state) = nullptr;
  /// The figure of a valid state, within about 10 ms; anything slower is left to its `compute`.
  /// `previous` is the page's last figure or null, so that work can be carried over.
  FigurePtr (*draft)(const Json& state, const FigurePtr& previous) = nullptr;
  PageControls* (*makeControls)(PageSession& session) = nullptr;
  /// If the page has files of its own.
  std::optional<PageFiles> files = {};

  std::string exhibit() const { return id.substr(0, id.find('/')); }
};

struct Exhibit {
  QString title;
  /// One sentence for someone who has not met it.
  QString summary;
  std::vector<Page> pages;
  /// The name of its built-in lecture, if it has one.
  QString lecture = {};
};

using Catalogue = std::vector<Exhibit>;

std::vector<const Page*> allPages(const Catalogue& catalogue);

/// Throws an InputError that lists the pages.
const Page& pageWithId(const Catalogue& catalogue, std::string_view id);

/// Like `readState`, but parts that are absent keep their opening values. This is how a page can
/// gain a part and still read the scenes saved before. Members that it does not read get a warning.
Json readStateOf(const Page& page, const Field& state);

/// Like `draft`, but a state that runs without end is frozen first.
FigurePtr finiteDraft(const Page& page, const Json& state);

/// Fills in a page's state functions from its types. `State` has `read(Field)` and `toJson()`.
/// `PageFigure` is built from a State and, if it wants it, a pointer to its previous self.
template <class State, class PageFigure, class Controls>
Page wirePage(Page page, const State& initial = State()) {
  page.initialState = initial.toJson();
  page.readState = [](const Field& state) { return State::read(state).toJson(); };
  page.draft = [](const Json& json, [[maybe_unused]] const FigurePtr& previous) -> FigurePtr {
    State state = State::read(Field(json));
    if constexpr (std::is_constructible_v<PageFigure, State, const PageFigure*>) {
      return std::make_shared<PageFigure>(std::move(state),
                                          static_cast<const PageFigure*>(previous.get()));
    } else {
      return std::make_shared<PageFigure>(std::move(state));
    }
  };
  page.makeControls = [](PageSession& session) -> PageControls* { return new Controls(session); };
  return page;
}

}  // namespace triptych::ui
