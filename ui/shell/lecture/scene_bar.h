#pragma once

#include <QFrame>
#include <QPlainTextEdit>
#include <QStackedWidget>

#include "ui/shell/lecture/director.h"

namespace triptych::ui {

/// The current scene's words, under the figure: as text for a reader, or as fields for its author.
class SceneBar : public QFrame {
  Q_OBJECT

 public:
  explicit SceneBar(Director& director);

 signals:
  void typingFinished();
  void exploreRequested();

 private:
  QWidget* makeReader();
  QWidget* makeEditor();
  QWidget* makeScratchOffer();
  QWidget* makeAnswerBox();
  QPlainTextEdit* makeTextBox(const QString& name, const QString& prompt, QString Scene::* text);
  /// Calls `refresh` whenever there is a scene and something has changed.
  void keepFresh(const std::function<void(const Scene&)>& refresh);

  Director& director_;
  QStackedWidget* modes_;
};

}  // namespace triptych::ui
