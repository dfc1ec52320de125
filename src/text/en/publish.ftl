publish = Publish
publish-study = Hand it out
