# What contracts call their parties, with the usual capital.

# The party that pays.
customer: [Buyer, Purchaser, Customer, Client, Licensee, Tenant, Lessee, Borrower, Distributor, Reseller,
  Franchisee]

# The party that is paid.
provider: [Seller, Supplier, Vendor, Contractor, Consultant, Provider, Licensor, Landlord, Lessor, Lender,
  Manufacturer, Carrier, Franchisor]

# Providers that also pay money to their customer.
also_pays: [Lender]

# Roles that do not tell who pays.
other: [Dealer, Sponsor, Executive, Employee, Employer, Agent, Developer, Shipper, Transporter]

# Words that may stand for any party, and are never its name.
generic: [Company, Corporation, Counterparty, Party, Parties, Trust, Bank, Owner, You]

# In a side letter: the investor, the fund, and those who run the fund.
investor: [Investor, Limited Partner, Subscriber, Shareholder]
fund: [Partnership, Fund]
manager: [General Partner, Investment Manager, Manager, Sponsor, AIFM, GP, Adviser, Administrator]

# Terms that mean the investor or the fund only where a letter defines them so.
investor_if_defined: [LP, Purchaser, You]
fund_if_defined: [Main Fund, Company]
