#pragma once

#include <QTextBrowser>

namespace triptych::ui {

/// Sets a page of the manual in the program's type, and follows its links.
class ManualBrowser : public QTextBrowser {
  Q_OBJECT

 public:
  ManualBrowser();

  /// Marks these words wherever they stand, on this page and on later ones.
  void highlight(const QString& words);

  QVariant loadResource(int type, const QUrl& name) override;

 protected:
  void doSetSource(const QUrl& address, QTextDocument::ResourceType type) override;
  void changeEvent(QEvent* event) override;

 private:
  void typeset();
  static void typesetWords(const QTextBlock& block);

  QString highlighted_;
};

}  // namespace triptych::ui
