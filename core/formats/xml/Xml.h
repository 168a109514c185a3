#pragma once

#include "formats/FoundFile.h"

#include <span>
#include <string_view>

namespace pugi {
class xml_node;
}

namespace debrief::formats::xml {

/// Whether the bytes are XML in which this element opens near the start.
[[nodiscard]] bool opensElement(QByteArrayView bytes, QStringView name);

class Attributes {
public:
    explicit Attributes(const pugi::xml_node& element)
        : m_element(element)
    {
    }

    /// Empty where there is none.
    [[nodiscard]] std::string_view operator[](const char* name) const;

private:
    const pugi::xml_node& m_element;
};

/// Takes a document's elements in order. Names come without their prefix, which apps choose freely and may leave
/// undeclared. All text is UTF-8, and lasts for the call.
class Visitor {
public:
    virtual ~Visitor() = default;

    virtual void open(std::string_view name, std::string_view parent, Attributes attributes) = 0;
    virtual void close(std::string_view name, std::string_view parent, std::string_view text) = 0;

    /// The elements that are closed next were cut by damage.
    virtual void breakOff() {}

    /// Asked every few hundred elements. A sentence ends the walk.
    [[nodiscard]] virtual std::optional<QString> passedLimit() const = 0;
};

/// For a document that is one long list.
struct Leniency {
    qsizetype prologBytes = 0; ///< Passed over unread.
    /// How the root's children begin. After damage, reading goes on at the next of them.
    std::span<const std::string_view> entryTags;
};

/// Gives the line at which the document first broke, if it did; the open elements are then closed. Fails past a limit,
/// or with the file's stream. Holds no more of a stream than a slice or one long text. Nothing is ever fetched, and the
/// only entities are XML's own five.
[[nodiscard]] Result<std::optional<qint64>> walk(const FoundFile& file, Visitor& visitor, Leniency leniency = {});

} // namespace debrief::formats::xml
