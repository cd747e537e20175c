#pragma once

#include <QString>

#include <string>
#include <vector>

#include "core/pages/model/page_model.h"
#include "core/pages/model/task/task.h"
#include "ui/kit/page/dial.h"
#include "ui/kit/page/page_figure.h"

namespace triptych::ui {

class PageControls;
class PageSession;
struct PageFiles;

/// What a figure is about. Two that share a subject can show each other's answers.
using Subjects = std::vector<std::string>;

/// All that the shell knows of a page.
struct Page {
  const PageModel* model = nullptr;
  QString title;
  /// What it shows and what to try. A page with tabs has one for each instead.
  QString hint = {};
  /// Markdown: the background, the history and the references.
  QString why;

  /// For a scene that names no view, and for the command line.
  View initialView = {};
  /// How the bench first shows it, if that differs: ready for a first move, and not solved.
  std::optional<View> benchView = {};
  ViewVocabulary vocabulary = {};
  /// Null if the page's id is its only subject.
  Subjects (*subjectsOf)(const Json& state, const View& view) = nullptr;

  /// Null unless the page's steps have been renumbered since lectures of format 1.
  int (*stepFromFormat1)(int step) = nullptr;
  /// Turns a scene's view to what a student needs for its task, and away from the solution.
  void (*prepareForTask)(View& view, const Task& task, const Json& state) = nullptr;
  /// Null unless the page has files of its own.
  const PageFiles* files = nullptr;
  std::vector<Dial> dials = {};

  std::unique_ptr<Figure> (*draw)(const Analysis& analysis) = nullptr;
  PageControls* (*makeControls)(PageSession& session) = nullptr;

  const std::string& id() const { return model->id; }
  std::string exhibit() const { return id().substr(0, id().find('/')); }
  const Json& initialState() const { return *model->initialState; }
  const Json& openingState() const {
    return model->benchState ? *model->benchState : initialState();
  }
  const View& openingView() const { return benchView ? *benchView : initialView; }
};

struct Exhibit {
  QString title;
  /// One sentence for someone who has not met it.
  QString summary;
  std::vector<Page> pages;
  /// The name of its built-in lecture, if it has one.
  QString lecture = {};
  /// The same for its puzzles.
  QString puzzles = {};
};

using Catalogue = std::vector<Exhibit>;

std::vector<const Page*> allPages(const Catalogue& catalogue);

/// Throws an InputError that lists the pages.
const Page& pageWithId(const Catalogue& catalogue, std::string_view id);

/// Fills in a page's functions from its types. `Drawing` is a `FigureOf` the model's analysis.
template <class Drawing, class Controls>
Page wirePage(Page page) {
  page.draw = [](const Analysis& analysis) -> std::unique_ptr<Figure> {
    return std::make_unique<Drawing>(dynamic_cast<const Drawing::Source&>(analysis));
  };
  page.makeControls = [](PageSession& session) -> PageControls* { return new Controls(session); };
  return page;
}

}  // namespace triptych::ui
