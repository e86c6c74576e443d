# How the lines open that are printed on a PDF's page and are no part of its text. All in small letters.

# The title of an electronic signature's stamp.
stamp_titles:
  - docusign envelope id
  - docusigned by
  - digitally signed
  - electronically signed
  - signed electronically
  - e-signed by
  - signed with
  - signed via
  - signed using
  - "signed by:"
  - "envelope id:"
  - "doc id:"
  - "document ref:"
  - adobe sign transaction
  - adobe acrobat sign transaction
  - zoho sign document id
  - authentisign id
# The other lines of such a stamp.
stamp_details: [certificate, serial number, "dn:", "reason:", "location:", valid from, "issuer:", "signer:"]
# A balloon that a word processor prints in the margin.
comments: ["commented [", "comment [", "deleted:", "formatted:", moved up, moved down, "moved ("]
watermarks: [draft, copy, sample, specimen, confidential, do not copy, not for]

titles: [agreement, contract, amendment, addendum, annex, appendix, exhibit, schedule]
