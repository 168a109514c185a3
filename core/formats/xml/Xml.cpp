#include "formats/xml/Xml.h"

#include "formats/Limits.h"
#include "formats/xml/XmlInput.h"
#include "formats/xml/XmlValues.h"

#include <QCoreApplication>

#include <pugixml.hpp>

namespace debrief::formats::xml {
namespace {

/// A slice and its tree stay in the processor's cache.
constexpr std::size_t xmlSliceBytes = 32'768;

std::string_view withoutPrefix(const char* name)
{
    // Names are too short for a search of the library's to pay.
    const char* start = name;
    for (; *name != '\0'; ++name) {
        start = *name == ':' ? name + 1 : start;
    }
    return {start, name};
}

/// pugixml is several times as fast as any parser that streams, but takes whole documents. So each slice of the file is
/// made into one: it is led by the tags that are open, and ends in a marker whose ancestors are those open for the
/// next.
class XmlSlice {
public:
    /// Whether it is sound up to its end. Otherwise the tree holds what precedes the fault.
    bool parse(std::string_view openTags, std::string_view text)
    {
        constexpr unsigned options = pugi::parse_default | pugi::parse_doctype | pugi::parse_embed_pcdata;
        m_buffer.assign(openTags).append(text).append("<_/>\n");
        m_textAt = openTags.size();
        m_markerName = &m_buffer[m_textAt + text.size() + 1];
        m_result = m_tree.load_buffer_inplace(m_buffer.data(), m_buffer.size(), options, pugi::encoding_utf8);
        pugi::xml_node last = m_tree.root();
        while (!last.last_child().empty()) {
            last = last.last_child();
        }
        return isMarker(last.name());
    }

    [[nodiscard]] pugi::xml_node tree() const { return m_tree.root(); }
    [[nodiscard]] bool isMarker(const char* name) const { return name == m_markerName; }

    /// From the start of the text.
    [[nodiscard]] std::size_t faultAt() const
    {
        // The parser takes a zero byte after the root for the end, and reports nothing.
        const std::size_t at = m_result ? m_buffer.size() : static_cast<std::size_t>(m_result.offset);
        return std::max(at, m_textAt) - m_textAt;
    }

    /// These may hold a "<", so the fault may be no more than where the slice was cut.
    [[nodiscard]] bool mayBeCutInside() const
    {
        constexpr std::array faults{pugi::status_bad_comment, pugi::status_bad_cdata, pugi::status_bad_pi,
                                    pugi::status_bad_doctype};
        return std::ranges::count(faults, m_result.status) > 0;
    }

private:
    std::string m_buffer;
    std::size_t m_textAt = 0;
    const char* m_markerName = nullptr;
    pugi::xml_document m_tree;
    pugi::xml_parse_result m_result;
};

class XmlWalk {
    Q_DECLARE_TR_FUNCTIONS(Xml)

public:
    XmlWalk(const FoundFile& file, Visitor& visitor, Leniency leniency)
        : m_input(file)
        , m_visitor(visitor)
        , m_entryTags(leniency.entryTags)
    {
        m_input.skip(m_input.peek(static_cast<std::size_t>(leniency.prologBytes)).size());
    }

    Result<std::optional<qint64>> run()
    {
        while (!m_failure && !m_input.peek(1).empty() && (readSlice() || resume())) {
            if (const auto limit = m_visitor.passedLimit()) {
                m_failure = {ErrorCode::TooLarge, *limit};
            }
        }
        if (m_failure) {
            return fail(*m_failure);
        }
        if (!m_path.empty() || !m_hasRoot) {
            noteDamage(0);
            closeDownTo(0);
        }
        return m_input.finish().map([&] { return m_brokenLine; });
    }

private:
    /// False at damage, up to which the input is then taken.
    bool readSlice()
    {
        std::string openTags;
        for (const std::string& name : m_path) {
            openTags.append("<").append(name).append(">");
        }
        // Names of such a length would be copied for ever.
        if (openTags.size() > xmlSliceBytes) {
            noteDamage(0);
            return false;
        }
        for (std::size_t size = xmlSliceBytes; size <= maxXmlTextBytes; size *= 2) {
            const std::string_view window = m_input.peek(size);
            const bool isLast = window.size() < size;
            const std::string_view text = isLast ? window : beforeLastTag(window);
            if (!text.empty() && m_slice.parse(openTags, text)) {
                visitSlice();
                m_input.skip(text.size());
                return true;
            }
            if (!text.empty() && (isLast || !m_slice.mayBeCutInside())) {
                salvage(openTags, text);
                return false;
            }
            // Zeros are what a lost piece of a disk leaves, and no long text.
            if (const std::size_t zeroAt = window.find('\0'); zeroAt != std::string_view::npos) {
                m_slice.parse(openTags, window.substr(0, zeroAt + 1));
                salvage(openTags, window.substr(0, zeroAt + 1));
                return false;
            }
        }
        refuseLongText();
        return false;
    }

    static std::string_view beforeLastTag(std::string_view text)
    {
        const std::size_t tagAt = text.rfind('<');
        return text.substr(0, tagAt == std::string_view::npos ? 0 : tagAt);
    }

    /// Parses again without the faulty tag, so that only what is whole is taken.
    void salvage(std::string_view openTags, std::string_view text)
    {
        const std::string_view upToFault = text.substr(0, std::min(m_slice.faultAt(), text.find('\0')));
        if (!m_slice.parse(openTags, upToFault)) {
            m_slice.parse(openTags, beforeLastTag(upToFault));
        }
        visitSlice();
        noteDamage(upToFault.size());
        m_input.skip(std::max<std::size_t>(upToFault.size(), 1));
    }

    /// Whether there is an entry after the damage.
    bool resume()
    {
        constexpr int mostResumptions = 100; // Each costs a slice.
        constexpr std::size_t longestTagBytes = 64;
        if (m_failure || m_entryTags.empty() || m_path.empty() || ++m_resumptionCount > mostResumptions) {
            return false;
        }
        closeDownTo(1);
        for (bool isLast = false; !isLast;) {
            const std::string_view window = m_input.peek(xmlSliceBytes);
            std::size_t entryAt = std::string_view::npos;
            for (const std::string_view tag : m_entryTags) {
                entryAt = std::min(entryAt, window.find(tag));
            }
            if (entryAt != std::string_view::npos) {
                m_input.skip(entryAt);
                return true;
            }
            isLast = window.size() < xmlSliceBytes;
            m_input.skip(isLast ? window.size() : window.size() - longestTagBytes);
        }
        return false;
    }

    void noteDamage(std::size_t offset)
    {
        if (!m_brokenLine) {
            m_brokenLine = m_input.lineAt(offset);
        }
    }

    /// A value that the damage cut is not to be believed.
    void closeDownTo(std::size_t depth)
    {
        m_text.clear();
        m_visitor.breakOff();
        for (; m_path.size() > depth; m_path.pop_back()) {
            const char* parent = m_path.size() > 1 ? m_path[m_path.size() - 2].c_str() : "";
            m_visitor.close(withoutPrefix(m_path.back().c_str()), withoutPrefix(parent), {});
        }
    }

    void visitSlice()
    {
        m_reopenedCount = std::exchange(m_path, {}).size();
        visitChildren(m_slice.tree(), {}, 1);
        std::ranges::reverse(m_path);
        if (m_text.size() > maxXmlTextBytes) {
            refuseLongText();
        }
    }

    /// False where the slice ends inside the parent.
    bool visitChildren(pugi::xml_node parent, std::string_view parentName, int depth)
    {
        for (pugi::xml_node node = parent.first_child(); !node.empty(); node = node.next_sibling()) {
            const char* qualifiedName = node.name();
            if (*qualifiedName == '\0') {
                takeText(node);
            } else if (m_slice.isMarker(qualifiedName)) {
                return false;
            } else if (!visitElement(node, withoutPrefix(qualifiedName), parentName, depth)) {
                m_path.emplace_back(qualifiedName);
                return false;
            }
        }
        return true;
    }

    bool visitElement(pugi::xml_node element, std::string_view name, std::string_view parentName, int depth)
    {
        if (depth > maxXmlNesting) {
            m_failure = {ErrorCode::TooLarge,
                         tr("Elements are nested deeper than the limit of %1.").arg(maxXmlNesting)};
            return false;
        }
        if (m_reopenedCount > 0) {
            --m_reopenedCount;
        } else {
            m_hasRoot = true;
            m_text.clear();
            m_visitor.open(name, parentName, Attributes(element));
        }
        const char* firstText = element.value();
        // Most elements hold one text and nothing else, which then needs no copy.
        if (m_text.empty() && element.first_child().empty()) {
            m_visitor.close(name, parentName, trimmed(firstText));
            return true;
        }
        if (*firstText != '\0') {
            m_text += firstText;
        }
        if (!visitChildren(element, name, depth + 1)) {
            return false;
        }
        m_visitor.close(name, parentName, trimmed(m_text));
        m_text.clear();
        return true;
    }

    void takeText(pugi::xml_node node)
    {
        const std::string_view text = node.value();
        if (node.type() != pugi::node_doctype) {
            m_text += text;
        } else if (text.find("<!ENTITY") != std::string_view::npos ||
                   text.find("<!ATTLIST") != std::string_view::npos) {
            // The parser would pass over them, and so misread what relies on them.
            m_failure = {ErrorCode::Damaged,
                         tr("The file declares XML entities or attributes, which no recording needs.")};
        }
    }

    void refuseLongText()
    {
        m_failure = {
            ErrorCode::TooLarge,
            tr("A text in the file is longer than the limit of %1 MB.").arg(maxXmlTextBytes / bytesPerMebibyte)};
    }

    XmlInput m_input;
    Visitor& m_visitor;
    std::span<const std::string_view> m_entryTags;
    XmlSlice m_slice;
    std::vector<std::string> m_path; ///< The elements that are open between two slices.
    std::size_t m_reopenedCount = 0;
    std::string m_text;
    bool m_hasRoot = false;
    int m_resumptionCount = 0;
    std::optional<qint64> m_brokenLine;
    std::optional<Error> m_failure;
};

} // namespace

bool opensElement(QByteArrayView bytes, QStringView name)
{
    constexpr qsizetype headBytes = 4096;
    const QByteArrayView start = bytes.first(std::min(bytes.size(), headBytes));
    const auto encoding = QStringConverter::encodingForData(bytes);
    // Every file of an import is asked, and most are not text.
    if (!encoding && !trimmed({start.data(), static_cast<std::size_t>(start.size())}).starts_with('<')) {
        return false;
    }
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8));
    const QString head = decoder.decode(start);
    return QStringView(head).trimmed().startsWith(u'<') && head.contains(u'<' + name.toString());
}

std::string_view Attributes::operator[](const char* name) const
{
    return m_element.attribute(name).value();
}

Result<std::optional<qint64>> walk(const FoundFile& file, Visitor& visitor, Leniency leniency)
{
    return XmlWalk(file, visitor, leniency).run();
}

} // namespace debrief::formats::xml
