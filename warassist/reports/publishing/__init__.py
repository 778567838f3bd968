"""A folder of static pages that shows a campaign to the public, for any web host or shared drive."""
