#pragma once

#include <map>
#include <optional>

#include "ui/shell/export/printed_scene.h"

namespace triptych::ui {

/// The scenes that hide their answers. On paper, no other figure may give those away.
class Questions {
 public:
  /// Its tasks must be as they are posed. There are no questions if answers are shown.
  Questions(const Lecture& lecture, Answers answers);

  /// The place of a question that shares a subject with the scene.
  std::optional<int> relatedTo(const Scene& scene) const;
  /// Some figures keep what their earlier steps have worked out, even while they hide their own
  /// answer. Gives the place of a question that this one answers in that way.
  std::optional<int> answeredOnTheWay(const Scene& scene, const Figure& figure) const;
  /// The same where every figure hides its answer, as on a worksheet. A figure that has worked its
  /// way towards one may still answer any other question on its subject.
  std::optional<int> answeredBeside(const Scene& scene, const Figure& figure,
                                    std::optional<int> ownPlace) const;
  /// Changes the scene so that it gives none of them away.
  void keepBack(PrintedScene& printed) const;

 private:
  const Lecture& lecture_;
  std::vector<int> asking_;
  std::map<std::string, int> firstOn_;
};

/// What stands in place of a figure that would answer this question, counted from 1.
QString figureLeftOut(int number);

}  // namespace triptych::ui
